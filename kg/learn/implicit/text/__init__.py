"""A document as the linker sees it: `tagsets` > `syntax` > `discourse` > `index`."""
