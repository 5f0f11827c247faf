"""`learn`: the models. Their libraries are optional, so each is imported only when it runs."""

from . import Commands

learn = Commands(
    "learn",
    {"implicit": "learn_implicit", "nominals": "learn_nominals", "mappings": "learn_mappings"},
    help="Train, evaluate and apply models: implicit arguments, event nominals, missing mappings.",
)
