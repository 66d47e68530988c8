"""What pyproject.toml cannot say: the shared data, and messages where ROS wheels can build them."""

import os
import runpy
import shutil
from importlib.util import find_spec
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.install import install

INTERFACES = ("action", "msg", "srv")
WITH_MESSAGES = bool(
    os.environ.get("NAO_DIALOGUE_MESSAGES") != "0"
    and not os.environ.get("ROS_DISTRO")  # colcon builds them for a system ROS
    and find_spec("ament_package")
    and shutil.which(os.environ.get("CXX", "c++"))
)


class Platform(Distribution):
    """Marks a wheel that holds compiled messages."""

    def has_ext_modules(self):
        return WITH_MESSAGES


class Install(install):
    """Adds the generated package, its libraries and its entries in the ament index."""

    def run(self):
        super().run()
        if not WITH_MESSAGES:
            return
        work = Path(self.build_base, "messages").resolve()
        shutil.rmtree(work, ignore_errors=True)  # it names the last build's environment
        stage = work / "stage"
        runpy.run_path("scripts/messages.py")["build"](str(work), str(stage))
        generated = next(stage.glob("**/*-packages/nao_dialogue"))
        self.copy_tree(str(generated), str(Path(self.install_lib, "nao_dialogue")))
        for folder in ("ament_index", *(f"nao_dialogue/{each}" for each in INTERFACES)):
            self.copy_tree(f"{stage}/share/{folder}", f"{self.install_data}/share/{folder}")
        libraries = Path(self.install_data, "lib")
        libraries.mkdir(exist_ok=True)
        for library in stage.glob("lib/*.so"):
            shutil.copy(library, libraries)


setup(
    distclass=Platform,
    cmdclass={"install": Install},
    data_files=[
        (f"share/nao_dialogue/{path.parent.as_posix()}", [path.as_posix()])
        for path in sorted([*Path("config").rglob("*"), *Path("msg").glob("*.msg")])
        if path.is_file()
    ],
)
