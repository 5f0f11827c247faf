"""Validating files, and the hub itself."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import HubError, SemrolesError
from .checks import non_negative
from .opening import OpenHub

if TYPE_CHECKING:
    from ...validation import Paths
    from ...validation.answers import FindingsPage, Report


class ValidationMethods(OpenHub):
    def validate(
        self,
        paths: "Paths" = (),
        *,
        rules: Iterable[str] = (),
        ignore: Iterable[str] = (),
        shapes: "Paths" = (),
        fail_on: str = "violation",
        baseline: str | Path | None = None,
        update_baseline: bool = False,
        engine: str = "fast",
        reason: bool = False,
        allow_empty: bool = False,
        no_hub: bool = False,
        since: str | None = None,
        pre_commit: bool = False,
        languages: Mapping[str, str] | None = None,
        schemes: Mapping[str, str] | None = None,
        prefixes: Mapping[str, str] | None = None,
    ) -> "Report":
        """Validate these files, folders or archives against the hub; without any, the hub.

        With `since`, a git revision, report only what the files' change since then does.
        """
        from ... import validation

        options = validation.Options(
            rules=rules,
            ignore=ignore,
            shapes=shapes,
            fail_on=fail_on,
            baseline=baseline,
            update_baseline=update_baseline,
            engine=engine,
            reason=reason,
            allow_empty=allow_empty,
            no_hub=no_hub,
            since=since,
            pre_commit=pre_commit,
            languages=languages,
            schemes=schemes,
            prefixes=prefixes,
        )
        files = [Path(path) for path in validation.as_list(paths)]
        self._refuse_remote_validation()
        is_missing = bool(files or options.is_about_change) and not self.exists
        if no_hub or (is_missing and not self._is_named):
            return validation.validate(None, files, options)
        if is_missing:
            raise HubError(
                f"there is no hub in {self.path}: run `semroles build`, "
                "or pass --no-hub to check what can be checked without one"
            )
        return validation.validate(self.graph, files, options)

    def findings(
        self,
        *,
        rule: str = "",
        source: str = "",
        severity: str = "",
        limit: int = 50,
        offset: int = 0,
    ) -> "FindingsPage":
        """A page of the hub's own findings. The first call for a build validates all of it."""
        from ...validation import findings

        self._refuse_remote_validation()
        return findings(
            self.graph, rule, source, severity, non_negative(limit), non_negative(offset)
        )

    def _refuse_remote_validation(self) -> None:
        if self.endpoint:
            raise SemrolesError("validation needs a hub on this machine, not --endpoint")
