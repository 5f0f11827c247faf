"""A linker for implicit arguments: it ranks the entities of a text for each empty core role.

    corpora > text > features > ranking > linker, evaluation > commands

Only `gold` reads the implicit arguments that a corpus has.
"""
