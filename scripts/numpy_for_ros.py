"""Print the requirement for a numpy that the sourced ROS's compiled messages can use.

What was compiled for one numpy runs on any later one of the same major version. So Humble, whose
own numpy is too old for this project, gets the last numpy 1.
"""

import sys
from importlib.metadata import PackageNotFoundError, version

if __name__ == "__main__":
    try:
        found = version("numpy")
    except PackageNotFoundError:
        sys.exit("python3 has no numpy, so it is not the Python of the sourced ROS.")
    print(f"numpy>={found},<{int(found.partition('.')[0]) + 1}")
