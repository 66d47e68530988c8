"""An rqt plug-in that shows `turn`. ROS's own Python runs it, so it imports little of ours.

The Topic Monitor cannot be set to a topic by a perspective, and ignores a latched message.
"""

from typing import Any

from python_qt_binding.QtCore import Signal  # type: ignore[import-not-found]
from python_qt_binding.QtWidgets import QTextBrowser  # type: ignore[import-not-found]
from rclpy.qos import DurabilityPolicy, QoSProfile
from rqt_gui_py.plugin import Plugin  # type: ignore[import-not-found]

from dialogue_events.events import TurnSummary
from dialogue_events.messages import message_type
from dialogue_events.topics import TOPICS
from dialogue_manager.views.turn_table import as_html


class LastTurn(Plugin):  # type: ignore[misc]
    """Its subscription also makes the topic known to the Plot, which drops any that is not."""

    _changed = Signal(str)  # hands the text from ROS's thread to Qt's

    def __init__(self, context: Any) -> None:
        super().__init__(context)
        self.setObjectName("LastTurn")
        self._node, self._page = context.node, QTextBrowser()
        self._page.setObjectName("LastTurn")
        self._page.setWindowTitle("Last Turn")
        self._changed.connect(self._page.setHtml)
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self._subscription = self._node.create_subscription(
            message_type(TurnSummary),
            TOPICS[TurnSummary].name,
            lambda turn: self._changed.emit(as_html(turn)),
            latched,
        )
        self._page.setPlainText(f"Waiting for a dialogue on {self._subscription.topic_name}.")
        context.add_widget(self._page)

    def shutdown_plugin(self) -> None:
        """Called by rqt as the panel closes."""
        self._node.destroy_subscription(self._subscription)
