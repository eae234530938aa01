"""What the site takes from other people, each by its version and its hash."""

from dataclasses import dataclass

PYODIDE = "314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"


@dataclass(frozen=True)
class Wheel:
    """`pack` says what it arrives with, and `used` which of its modules are worth compiling."""

    name: str
    version: str
    sha256: str
    pack: str
    used: tuple[str, ...]
    platform: str = PLATFORM


WHEELS = (
    Wheel(
        "traitlets",
        "5.16.1",
        "f775618166caa0396c8e337099240f2bd3e5e917d203b2e6fbe21a58d3cb1f6b",
        "lessons",
        ("traitlets",),
    ),
    Wheel(
        "latex2mathml",
        "3.81.1",
        "c337668441b71c819b6733905a8058ba9a9d767bae11a0c5fdacb3aff31361bd",
        "lessons",
        ("latex2mathml.converter",),
    ),
    Wheel(
        "mistune",
        "3.4.0",
        "d03cec4c8620f21517a996d82d14f3b59c30d79bda2cc6c56bd32b839f18ce6b",
        "lessons",
        ("mistune.plugins.table", "mistune.plugins.formatting", "mistune.plugins.math"),
    ),
    Wheel(
        "tqdm",
        "4.70.2",
        "5420da0446299e28e4ffacbf567e78f76c304202c830ce2d8333284137ec592e",
        "lessons",
        ("tqdm",),
    ),
    # A release candidate: no final release has a wheel for Pyodide yet.
    Wheel(
        "numpy",
        "2.6.0rc1",
        "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
        "numpy",
        ("numpy.random", "numpy.typing", "numpy.ma"),
    ),
    Wheel(
        "jinja2",
        "3.1.6",
        "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67",
        "paper",
        ("jinja2",),
    ),
    # It has no wheel for Pyodide, but every wheel holds a version in plain Python too.
    Wheel(
        "markupsafe",
        "3.0.4",
        "0d9c47709875fdb321452056622e930c52afbc07a7d780762fbb8b4d91ce6fa4",
        "paper",
        ("markupsafe",),
        platform="musllinux_1_2_x86_64",
    ),
    Wheel(
        "segno",
        "1.6.6",
        "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7",
        "paper",
        ("segno",),
    ),
    Wheel(
        "openpyxl",
        "3.1.5",
        "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
        "sheets",
        ("openpyxl",),
    ),
    Wheel(
        "et_xmlfile",
        "2.0.0",
        "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
        "sheets",
        ("et_xmlfile",),
    ),
    Wheel(
        "defusedxml",
        "0.7.1",
        "a352e7e428770286cc899e2542b6cdaedb2b4953ff269a210103ec58f6198a61",
        "sheets",
        ("defusedxml.ElementTree",),
    ),
    Wheel(
        "chardet",
        "7.8.0",
        "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
        "sheets",
        ("chardet",),
    ),
)


def _deno(platform: str, sha256: str) -> Wheel:
    return Wheel("deno", "2.9.8", sha256, "", (), platform)


DENO = {
    ("win32", "amd64"): _deno(
        "win_amd64", "60dd97e612b8bab67c8080712646a821071e3809909489f853763cea19617700"
    ),
    ("darwin", "x86_64"): _deno(
        "macosx_10_12_x86_64", "338245af268724ae55ebebdb81270a0553b665affde8bdd80b01b8f1c07c7163"
    ),
    ("darwin", "arm64"): _deno(
        "macosx_11_0_arm64", "b82eac91d3e3f6fe37d94a12f833550e05029274cb9020b1e3f0f61e1678dc24"
    ),
    ("linux", "x86_64"): _deno(
        "manylinux_2_27_x86_64", "b1d1318e7deda8efd593aefa8b565a827fe71cf83aeff09d3a5ceb047444ca18"
    ),
    ("linux", "aarch64"): _deno(
        "manylinux_2_27_aarch64", "3e286918a36f436134336c5c6ef37dfe3a27f16ea22cd6af452ab7daa4ef1da4"
    ),
}
"""By system and processor. It runs Pyodide at the build, on a computer with no Node.js."""
