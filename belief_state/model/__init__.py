"""The data: values, the belief state, and the domain that describes a dialogue.

`__init__.pyi` lists what other packages may import. Each name is loaded when it is first used.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
