"""The GitHub Action's steps and the pre-commit hook, on a local repository."""

import os
import re
import subprocess
import sys

import pytest
import yaml

from semroles.kg.sources.catalogue import catalogue
from semroles.kg.validation import Options, needs, sources_needed
from support import ROOT, SAMPLE, roleset
from support.checkouts import Checkout

ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}
FOLDER = "frames $(touch run) é"
PAY = f"{FOLDER}/pay.xml"
BRANCH = "main;$(touch${IFS}run)"


@pytest.fixture
def program(sample, tmp_path):
    """`semroles`, where the Action puts it. `build` notes its sources, and links the sample."""
    path = tmp_path / "temp/semroles/bin/semroles"
    path.parent.mkdir(parents=True)
    path.write_text(
        f"""#!/bin/sh
        if [ "$1" = build ]; then echo "$@" > "$3.asked"; exec ln -s '{sample.path}' "$3"; fi
        exec '{sys.executable}' -m semroles "$@"
        """
    )
    path.chmod(0o755)
    return path


@pytest.fixture
def repo(tmp_path):
    """Frames with an old fault."""
    repo = Checkout.of_sample(tmp_path / "origin", **{FOLDER: "propbank"})
    repo.edit(PAY, "Commerce_pay", "Commerce_paid")
    repo.commit()
    return repo


@pytest.mark.parametrize(
    ("folder", "sources"),
    [
        ("propbank", "propbank verbnet framenet semlink ancora ancoranet"),
        ("verbnet", "propbank verbnet framenet semlink wordnet cili"),
        ("corpus-es", "ancora"),
        ("corpus-zh", ""),
    ],
)
def test_the_sources_that_files_need(folder, sources):
    assert sources_needed([SAMPLE / folder], Options()) == sources.split()


def test_the_table_of_needs_has_the_whole_catalogue():
    assert needs.TABLE.keys() == catalogue().keys()


class TestAction:
    @pytest.fixture
    def run(self, repo, program, tmp_path):
        """Check out one commit as actions/checkout does, and run these steps as a runner would."""

        def run(*steps, **context):
            clone = Checkout(tmp_path / "clone")
            clone.path.mkdir()
            clone.git("init")
            clone.git("remote", "add", "origin", repo.path.as_uri())
            clone.git("fetch", "--depth=1", "origin", "HEAD")
            clone.git("checkout", "FETCH_HEAD")
            context = {"paths": f"{FOLDER}\n", "default_branch": "main", **context}
            outputs, summary = tmp_path / "outputs", tmp_path / "summary"
            for step in map(STEPS.get, steps):
                names = {name: re.findall(r"\w+", value)[-1] for name, value in step["env"].items()}
                environment = os.environ | {
                    "RUNNER_TEMP": str(tmp_path / "temp"),
                    "GITHUB_ACTION_PATH": str(ROOT),
                    "GITHUB_OUTPUT": str(outputs),
                    "GITHUB_STEP_SUMMARY": str(summary),
                    **{name: context.get(key, "") for name, key in names.items()},
                }
                shell = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
                done = subprocess.run(
                    shell, cwd=clone.path, env=environment, capture_output=True, encoding="utf-8"
                )
                assert not done.stderr
                context |= dict(line.split("=") for line in outputs.read_text().splitlines())
            assert not (clone.path / "run").exists()
            return done.returncode, done.stdout.splitlines(), summary.read_text("utf-8")

        return run

    def test_no_script_has_an_expression_in_it(self):
        assert not any("${{" in step.get("run", "") for step in STEPS.values())

    def test_a_pull_request_whose_base_has_moved_on(self, repo, run, tmp_path):
        repo.git("branch", "work")
        repo.git("switch", "-c", BRANCH)
        repo.git("rm", f"{FOLDER}/give.xml")
        repo.commit()
        repo.git("switch", "work")
        repo.edit(PAY, '"pay.01"', '"pay.07"')
        repo.commit()
        repo.git("switch", "--detach", BRANCH)
        repo.git("merge", "--no-edit", "work")
        status, lines, summary = run("plan", "build", "validate", base_ref=BRANCH)
        (annotation,) = [line for line in lines if line.startswith("::error")]
        assert annotation.startswith(f"::error file={PAY},line=6,title=renamed-id::")
        assert lines[-2:] == [f"::{lines[0].removeprefix('::stop-commands::')}::", annotation]
        assert (status, "pb:pay.01 is renamed" in summary) == (1, True)
        asked = (tmp_path / "temp/semroles-hub.asked").read_text()
        assert asked.endswith("-- propbank verbnet framenet semlink ancora ancoranet\n")

    @pytest.mark.parametrize("is_new_branch", [False, True])
    def test_a_push_is_compared_with_what_it_was_pushed_onto(self, repo, run, is_new_branch):
        before = repo.commit()
        if is_new_branch:
            before = "0" * 40
            repo.git("switch", "-c", "work")
        repo.edit(PAY, "the money handed over", "a place")
        repo.commit()
        repo.commit()
        options = "--fail-on=warning\n" if is_new_branch else ""
        given = {"before": before, "sources": "propbank", "options": options}
        status, _, summary = run("plan", "build", "validate", **given)
        assert (status, "0 violations, 1 warning" in summary) == (is_new_branch, True)


class TestHook:
    @pytest.fixture
    def pre_commit(self, repo, program, sample, tmp_path):
        """Install the hook as it is defined, but for the program, which is there already."""
        hook = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))[0]
        config = {"repos": [{"repo": "local", "hooks": [hook | {"language": "system"}]}]}
        (repo.path / ".pre-commit-config.yaml").write_text(yaml.dump(config))
        repo.commit()
        environment = os.environ | {
            "PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}",
            "PRE_COMMIT_HOME": str(tmp_path / "pre-commit"),
            "SEMROLES_HUB": str(sample.path),
        }

        def pre_commit(*arguments, **variables):
            options = {"env": environment | variables, "check": False}
            if arguments[0] == "commit":
                done = repo.git(*arguments, "-m", "work", **options)
            else:
                command = [sys.executable, "-m", "pre_commit", *arguments]
                done = subprocess.run(
                    command, cwd=repo.path, capture_output=True, encoding="utf-8", **options
                )
            return done.returncode, done.stdout + done.stderr

        pre_commit("install")
        return pre_commit

    def test_only_what_is_committed_counts(self, repo, pre_commit):
        repo.edit(PAY, "plumber", "plomber")
        repo.git("add", PAY)
        repo.edit(PAY, '"pay.01"', '"pay.07"')
        roleset(repo.path / FOLDER / "draft.xml", "give.01", "a draft")
        assert pre_commit("commit")[0] == 0
        status, text = pre_commit("commit", "--all")
        assert (status, "pay.01 is renamed" in text, "draft" in text) == (1, True, False)

    def test_a_deletion_a_table_and_more_files_than_fit_a_command(self, repo, pre_commit):
        repo.git("rm", PAY)
        table = "subject_id,predicate_id,object_id\npb:give.01,skos:exactMatch,fn:Gifting\n"
        (repo.path / "fixes.csv").write_text(table)
        for number in range(700):
            name = f"{number:03}{'x' * 200}.xml"
            roleset(repo.path / FOLDER / name, f"zap.{number % 699}", "destroy")
        repo.git("add", "--all")
        status, text = pre_commit("commit")
        assert status == 1
        assert re.findall(r"\[([\w-]+)\]$", text, re.MULTILINE) == [
            "dangling-link",
            "duplicate-id",
            "removed-id",
        ]

    def test_a_run_by_hand_checks_all_files_or_a_range(self, repo, pre_commit):
        assert "Commerce_paid" in pre_commit("run", "--all-files")[1]
        repo.git("rm", PAY)
        repo.git("commit", "--no-verify", "-m", "work")
        assert "is removed" in pre_commit("run", "--from-ref", "HEAD~1", "--to-ref", "HEAD")[1]

    def test_without_its_hub_it_does_not_pass(self, repo, pre_commit, tmp_path):
        repo.edit(PAY, "plumber", "plomber")
        status, text = pre_commit("commit", "--all", SEMROLES_HUB=str(tmp_path / "none"))
        assert (status, "exit code: 2" in text, "--no-hub" in text) == (1, True, True)
