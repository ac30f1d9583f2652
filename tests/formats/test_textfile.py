import codecs
import os
import re
from pathlib import Path

import pytest

import referee.formats
from referee.formats.textfile import decode, read_text
from referee.i18n.explain import explain
from referee.i18n.messages.files import MESSAGES
from tests.formats.samples import refusal

TEXT = "pilot Zoé\nnote “cœur”\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_encoding_and_line_ending_reads_the_same(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


@pytest.mark.parametrize("text", ["", "é", "«", "€\n<", "éééé èèè àààà", "\x1b[31mé", "é" + "x" * 5000])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_or_odd_looking_french_is_not_misread(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_file_has_one_encoding_so_a_stray_byte_makes_it_windows_1252():
    assert decode("pilot Zoé\n".encode() + b"note 5\xb0\n") == "pilot ZoÃ©\nnote 5°\n"


def test_the_bytes_decide_whatever_the_text_declares():
    text = '<?xml version="1.0" encoding="windows-1252"?><pilot name="Zoé Żółć 日本"/>'
    assert decode(text.encode()) == decode(codecs.BOM_UTF16_BE + text.encode("utf-16-be")) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_an_unknown_encoding_is_refused_with_the_remedy(encoding):
    assert "Save it as UTF-8" in explain(refusal(decode, TEXT.encode(encoding)))


def test_what_is_not_a_text_file_is_refused_by_name(tmp_path):
    (tmp_path / "large").write_text("x" * 101)
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    (tmp_path / "folder").mkdir()
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    for name, code in {
        "absent": "file_missing",
        "nul\0": "file_missing",
        "large": "file_too_large",
        "picture": "file_binary",
        "folder": "file_is_folder",
        "pipe": "file_not_regular",
        "loop": "file_unreadable",
    }.items():
        refused = refusal(read_text, tmp_path / name, 100)
        assert (refused.code, refused.file) == (code, str(tmp_path / name))


def test_codes_and_messages_match():
    package = Path(referee.formats.__file__).parents[1]
    paths = [*package.glob("formats/*.py"), package / "store" / "catalogue_store.py"]
    source = "".join(path.read_text() for path in paths)
    assert set(re.findall(r'"((?:file|design|map|force|zip|catalogue)_\w+)"', source)) == set(MESSAGES)
