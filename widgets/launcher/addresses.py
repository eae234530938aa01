"""This computer's addresses, ranked by how likely it is that a class can reach them.

Nothing is sent to find out. The route to the internet would not tell: it is often a VPN's.
"""

import re
import socket
from ipaddress import IPv4Address

import psutil

from widgets.launcher.errors import LaunchError

VIRTUAL_NAME = re.compile(
    r"^(br-|bridge\d|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|vnic|feth)"
    r"|docker|vmnet|vmware|vbox|virtual|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|warp",
    re.IGNORECASE,
)
# Windows calls many of them "Ethernet 2", but the hardware address names the maker.
VIRTUAL_MAKERS = (
    *("0a:00:27", "00:50:56:c0", "00:15:5d", "00:1c:42"),  # VirtualBox, VMware, Hyper-V, Parallels
    *("00:ff", "00:05:9a", "00:09:0f", "02:50:41"),  # OpenVPN, Cisco, Fortinet, GlobalProtect
)
WIRELESS_NAME = re.compile(r"^wl|wi-?fi|bezprzewodow|беспроводн", re.IGNORECASE)


def local_addresses() -> list[str]:
    """The likeliest first, and those of VPNs and virtual machines last."""
    stats, ranked = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        if name not in stats or not stats[name].isup:
            continue
        hardware = next((each.address for each in addresses if each.family == psutil.AF_LINK), "")
        for each in addresses:
            if each.family != socket.AF_INET:
                continue
            ip = IPv4Address(each.address)
            if not (ip.is_loopback or ip.is_link_local):
                ranked.append((_doubts(name, hardware, ip, each.netmask), ip))
    if not ranked:
        raise LaunchError(
            "This computer is on no network. Join the class's Wi-Fi, or name it with --address."
        )
    return [str(ip) for _doubt, ip in sorted(ranked)]


def _doubts(name: str, hardware: str, ip: IPv4Address, netmask: str | None) -> list[bool]:
    """The gravest first."""
    hardware = hardware.lower().replace("-", ":")
    return [
        bool(VIRTUAL_NAME.search(name)) or hardware.startswith(VIRTUAL_MAKERS),
        not hardware.strip("0:") or netmask == "255.255.255.255",  # a tunnel
        ip.packed[-1] == 1,  # the first address of a network that this computer made up
        not ip.is_private,
        not WIRELESS_NAME.search(name),
    ]
