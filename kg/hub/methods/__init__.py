"""The methods of `Hub`, in one class for each job.

Each method imports what it needs when it is called, so that a look-up starts quickly.
"""
