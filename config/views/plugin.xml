<library path=".">
  <class name="LastTurn" type="dialogue_manager.views.last_turn.LastTurn" base_class_type="rqt_gui_py::Plugin">
    <description>What the dialogue last heard, understood and chose, and why.</description>
    <qtgui>
      <group>
        <label>Dialogue</label>
      </group>
      <label>Last Turn</label>
      <statustip>What the dialogue last heard, understood and chose, and why.</statustip>
    </qtgui>
  </class>
  <class name="Pipeline" type="dialogue_manager.views.pipeline_graph.PipelineGraph" base_class_type="rqt_gui_py::Plugin">
    <description>The Node Graph, with only the edges on which a turn goes forward.</description>
    <qtgui>
      <group>
        <label>Dialogue</label>
      </group>
      <label>Pipeline</label>
      <statustip>The Node Graph, with only the edges on which a turn goes forward.</statustip>
    </qtgui>
  </class>
</library>
