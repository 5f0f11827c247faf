"""The features: named and computed in `singles` and `pairs`, and put together in `table`."""
