"""An rqt plug-in: the Node Graph, with only the edges on which a turn goes forward."""

from typing import Any

from python_qt_binding.QtCore import QTimer  # type: ignore[import-not-found]
from rqt_graph.ros_graph import RosGraph  # type: ignore[import-not-found]

from dialogue_manager.views.pipeline import CARRIERS, STAGES, forward

_LOOK_MILLISECONDS = 1000


class PipelineGraph(RosGraph):  # type: ignore[misc]
    """It draws itself anew as nodes come and go."""

    def __init__(self, context: Any) -> None:
        super().__init__(context)
        self._widget.setWindowTitle("Pipeline")
        self._ends: list[set[str]] = []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._follow)
        self._timer.start(_LOOK_MILLISECONDS)

    def shutdown_plugin(self) -> None:
        """Called by rqt as the panel closes."""
        self._timer.stop()

    def _follow(self) -> None:
        """By names, not counts: ROS finds a publisher before it knows whose that is."""
        node = self._node
        finders = node.get_publishers_info_by_topic, node.get_subscriptions_info_by_topic
        ends = [
            {each.node_name for each in find(topic)}
            for topic in (*CARRIERS, *STAGES)
            for find in finders
        ]
        if ends != self._ends:
            self._ends = ends
            self._update_rosgraph()
            self._fit_in_view()

    def _generate_dotcode(self) -> Any:
        graph, edges, nodes = self._graph, self._graph.nn_edges, self._graph.nn_nodes
        graph.nn_edges = forward(edges)
        graph.nn_nodes = sorted({end for each in graph.nn_edges for end in (each.start, each.end)})
        try:
            return super()._generate_dotcode()
        finally:
            graph.nn_edges, graph.nn_nodes = edges, nodes
