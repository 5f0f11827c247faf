"""From a list of sources to a finished hub.

    convert   read one source, and write its Turtle and its outlines to a folder
    merge     decide which source's definition of an id holds
    link      turn the sources' statements into mappings
    graphs    write the Turtle that a store loads

`pipeline` runs these stages for a build. Validation runs the same four on a user's files, with
the hub's sources as they were converted for its build.
"""
