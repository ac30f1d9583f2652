"""The laptop's addresses, and the link that players scan."""

from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr
import segno

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
# How the adapters of containers, virtual machines and tunnels begin. No phone reaches them.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "hyper-v",
    "tun",
    "utun",
)
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


class Address(NamedTuple):
    ip: str
    adapter: str


def own_addresses() -> list[Address]:
    """Its IPv4 addresses, the likeliest to be on the players' network first. Nothing is sent."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]

    def doubts(address: Address) -> tuple[bool, ...]:
        ip = IPv4Address(address.ip)
        return (
            ip.is_loopback,
            ip.is_link_local,
            address.adapter.lower().startswith(_VIRTUAL),
            not ip.is_private,
        )

    return sorted(found, key=doubts) or [Address(LOOPBACK, "")]


def qr_rows(link: str) -> list[str]:
    """The QR code with its margin, as rows of half blocks to show black on white."""
    code = segno.make_qr(link.upper(), error="l", boost_error=False)  # Capitals make it a size smaller.
    rows = [list(map(bool, row)) for row in code.matrix_iter()]
    rows.append([False] * len(rows[0]))
    return [
        "".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]
