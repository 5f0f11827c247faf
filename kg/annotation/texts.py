"""What a project starts from: any corpus that is read, or plain text, or plain CoNLL-U."""

import logging
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

import simplemma

from ..errors import InputError, SemrolesError
from ..model.corpus import Document, Sentence, Token
from ..model.languages import primary_language
from ..model.lexicons import Lexicons
from ..model.proposals import Proposals
from ..model.records import Problem
from ..readers import conllu, walk
from ..readers.file import File
from ..sources.catalogue import Source
from .words import WORD

log = logging.getLogger("semroles")


def read(source: Source, lexicons: Lexicons, scheme: str) -> list[Document]:
    """Return a source's documents. `scheme` is taken for that of labels which do not show theirs.

    Plain text gets neither tokens nor a language: see `tokenise`.
    """
    documents, problems, passed_over = _read(source, lexicons)
    if scheme and problems["unknown-scheme"]:
        documents, problems, passed_over = _read(replace(source, scheme=scheme), lexicons)
    if not documents:
        raise SemrolesError(f"{source.path} holds no corpus, .txt or .conllu file{passed_over}")
    if passed_over:
        log.warning("some files were passed over:%s", passed_over)
    del problems["unknown-language"]
    if problems:
        counts = ", ".join(f"{count:,} {code}" for code, count in problems.most_common())
        log.warning("the files have problems, which `semroles validate` lists: %s", counts)
    return documents


def _read(source: Source, lexicons: Lexicons) -> tuple[list[Document], Counter[str], str]:
    documents, problems, passed_over = [], Counter[str](), []
    with walk.opened(source, lexicons) as reading:
        reading.skipped.clear()  # hidden files and backup copies are not worth a warning
        records = list(reading.records())
        for name, reason in reading.skipped:
            try:
                plain = list(_plain(reading.folder.file(name)))
            except InputError as error:
                raise InputError(source.locate(name), error.line, error.cause) from None
            records += [(name, record) for record in plain]
            if not plain:
                passed_over.append(f"\n  {source.locate(name)}: {reason}")
    for name, record in records:
        if isinstance(record, Problem):
            if record.code == "unreadable-file":
                raise InputError(source.locate(name), record.line, record.message)
            problems[record.code] += 1
        elif isinstance(record, Document) and not isinstance(record, Proposals):
            documents.append(record)
    return [each for each in documents if each.sentences], problems, "".join(passed_over[:10])


def _plain(file: File) -> Iterator[Document | Problem]:
    """Read a file that has no annotation. In plain text, only a blank line must end a sentence."""
    path = PurePosixPath(file.name)
    if path.suffix.lower() == ".conllu":
        yield from conllu.read(file)
    elif path.suffix.lower() == ".txt":
        if "\0" in file.text:
            raise file.error(1, "this is not UTF-8; save the file as UTF-8")
        text = unicodedata.normalize("NFC", file.text)
        lines = "\n".join(line.strip() for line in text.split("\n"))
        paragraphs = [" ".join(part.split()) for part in lines.split("\n\n") if part.strip()]
        if paragraphs:
            name = str(path.with_suffix(""))
            yield Document(name, "und", "", 1, [Sentence(each, 1) for each in paragraphs])


def is_plain(document: Document) -> bool:
    has_tokens = any(sentence.tokens for sentence in document.sentences)
    return not (has_tokens or document.instances or document.entities)


def tokenise(document: Document) -> None:
    """Divide plain text into sentences and tokens, and give those their lemmas."""
    language = primary_language(document.language)
    sentences = []
    try:
        for paragraph in document.sentences:
            for text in simplemma.split_sentences(paragraph.text, language):
                tokens = [
                    Token(*word.span(), simplemma.lemmatize(word[0], language))
                    for word in WORD.finditer(text)
                ]
                sentences.append(Sentence(text, 1, tokens))
    except ValueError:
        raise SemrolesError(
            f"plain text in the language {language} cannot be lemmatised; give it as CoNLL-U"
        ) from None
    document.sentences = sentences
