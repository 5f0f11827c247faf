"""SemLink's links between PropBank, VerbNet and FrameNet."""
