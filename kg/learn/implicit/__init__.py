"""A linker for implicit arguments: it ranks the entities of a text for each empty core role.

    discourse -> features -> table -> model (trees, tallies, network) -> linker -> commands

Only `gold` reads the implicit arguments that a corpus has.
"""
