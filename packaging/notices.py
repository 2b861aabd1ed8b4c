"""Prints the licences of the crates in a build. Usage: notices.py TARGET"""

import json
import subprocess
import sys
from pathlib import Path


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def main(target: str) -> None:
    tree: str = cargo("tree", "--edges", "normal", "--prefix", "none", "--target", target)
    linked: set[tuple[str, ...]] = {tuple(line.split()[:2]) for line in tree.splitlines()}
    users_by_text: dict[str, list[str]] = {}
    print("Crazy Arduino is built from these Rust crates. The source of each is on crates.io.\n")
    for crate in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]:
        if crate["source"] and (crate["name"], "v" + crate["version"]) in linked:
            print(f"{crate['name']} {crate['version']}: {crate['license']}")
            for file in sorted(Path(crate["manifest_path"]).parent.iterdir()):
                if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                    users_by_text.setdefault(file.read_text("utf-8", "replace").strip(), []).append(crate["name"])
    for text, users in users_by_text.items():
        print(f"\n{'=' * 79}\n{', '.join(users)}\n\n{text}")


if __name__ == "__main__":
    main(sys.argv[1])
