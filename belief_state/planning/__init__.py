"""Lookahead: what each act is worth once the predicted replies and later acts are counted.

`__init__.pyi` lists what other packages may import. Each name is loaded when it is first used.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
