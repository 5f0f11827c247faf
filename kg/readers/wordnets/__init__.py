"""GermaNet, other wordnets, and the tables that join them."""
