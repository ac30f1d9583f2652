"""XML as a plain tree that remembers its line numbers. Entities are refused."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from referee.errors import FileError

MAX_LEVELS = 32
MAX_ELEMENTS = 200_000
# The text is already decoded, so the encoding that it declares is of no use, and may be wrong.
_DECLARATION = re.compile(r"<\?xml\s[^>\n]{0,200}>")


@dataclass
class Element:
    """An XML element. Its tag and the names of its attributes are in lower case."""

    tag: str
    line: int
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def get(self, name: str) -> str:
        """An attribute's value, or "" if it is absent."""
        return self.attributes.get(name, "").strip()

    def flag(self, name: str) -> bool:
        """Whether an attribute is `true`, `yes` or `1`."""
        return "".join(self.get(name).lower().split()) in ("true", "yes", "1")

    def all(self, tag: str) -> Iterator["Element"]:
        """The children with this tag."""
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> "Element | None":
        return next(self.all(tag), None)


class _Builder(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.parser = create_parser()
        self.parser.setContentHandler(self)
        self.open = [Element("", 0)]
        self.count = 0

    @property
    def line(self) -> int:
        return self.parser.getLineNumber() or 1

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self.count += 1
        if len(self.open) > MAX_LEVELS or self.count > MAX_ELEMENTS:
            raise FileError("force_too_complex", levels=MAX_LEVELS, elements=MAX_ELEMENTS).at(line=self.line)
        element = Element(name.lower(), self.line, {key.lower(): value for key, value in attrs.items()})
        self.open[-1].children.append(element)
        self.open.append(element)

    def endElement(self, name: str) -> None:
        self.open.pop()

    def characters(self, content: str) -> None:
        if not content.isspace():
            self.open[-1].text.append(content)


def parse_xml(text: str) -> Element:
    """The root element. Raises FileError if the XML is malformed, too large, or defines entities."""
    builder = _Builder()
    try:
        builder.parser.feed(_DECLARATION.sub("", text, count=1).replace("\xa0", " "))
        builder.parser.close()
    except DefusedXmlException:
        raise FileError("force_entities").at(line=builder.line) from None
    except SAXParseException as error:
        raise FileError("force_syntax").at(line=error.getLineNumber()) from None
    return builder.open[0].children[0]
