"""The after-action report: one HTML page that needs nothing else."""

from pathlib import Path

from referee.history.history import History
from referee.reports.files import save_file


def save_report(path: Path, history: History) -> None:
    save_file(path, report_html(history).encode())


def report_html(history: History) -> str:
    from referee.reports.report.page import render  # Only a report pays for Jinja.

    return render(history)
