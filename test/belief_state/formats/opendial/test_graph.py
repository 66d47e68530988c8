from dialogue_events.events import Said


def test_run_gives_an_xml_domain_ears_and_a_voice(graph, cafe):
    graph.run(str(cafe))
    graph.type("some tea please")
    graph.wait(Said, lambda said: said.text == "One tea, coming up.")
    assert graph.interrupt() == 0
    assert "Traceback" not in graph.output
