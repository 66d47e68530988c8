from .bayesian_network import Network
from .case_splitting import Values
from .engine import Engine
from .export import describe_network, write_network

__all__ = ["Engine", "Network", "Values", "describe_network", "write_network"]
