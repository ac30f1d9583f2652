"""The `referee` command. Each subcommand imports what it needs, so that none pays for the others."""

import atexit
import errno
import gc
import os
import sys

import click

from referee.cli.group import referee
from referee.cli.safety import print_ways_to_recover
from referee.cli.usage import choose_language, translated, usage_error_text
from referee.errors import FileError, Refusal


def main() -> None:
    """Run the command line, and exit with its code. No error ends in a traceback."""
    # Start-up makes many objects and frees few: collecting less often takes a fifth off its time.
    gc.set_threshold(500_000, 20, 20)
    atexit.register(gc.freeze)  # Nor is there any point in a last collection as the process ends.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them reads every package.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace", encoding=None if stream.isatty() else "utf-8")
    try:
        choose_language(sys.argv[1:])
        code = translated(referee).main(prog_name="referee", standalone_mode=False)
        sys.stdout.flush()
    except Refusal as refusal:
        code = _report_refusal(refusal)
    except click.UsageError as error:
        click.echo(usage_error_text(error), err=True)
        code = error.exit_code
    except (click.Abort, KeyboardInterrupt):
        code = 130
    except Exception as error:
        code = _report_failure(error)
    sys.exit(code or 0)


def _report_failure(error: Exception) -> int:
    if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.ENOSPC, errno.EFBIG):
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:  # The reader, such as `head`, has had enough.
            return 1
        return _report_refusal(FileError("output_failed", why=error.strerror or ""))
    from referee.campaign.crashes import report_crash

    click.echo(report_crash(error), err=True)
    return 70


def _report_refusal(refusal: Refusal) -> int:
    from referee.i18n.explain import explain

    click.echo(explain(refusal), err=True)
    print_ways_to_recover(refusal)
    return 1
