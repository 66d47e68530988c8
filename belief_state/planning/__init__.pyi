from .planner import Planner
from .reasons import is_horizon, is_plan

__all__ = ["Planner", "is_horizon", "is_plan"]
