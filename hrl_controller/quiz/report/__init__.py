"""Who got what right, for a teacher. It is made from the profiles each time, and never kept."""

from hrl_controller.quiz.report._page import page
from hrl_controller.quiz.report._results import ALL, LAST, Results
from hrl_controller.quiz.report._tables import TABLES, csv, table

__all__ = ["ALL", "LAST", "TABLES", "Results", "csv", "page", "table"]
