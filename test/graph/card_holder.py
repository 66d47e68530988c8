"""The simulator's node, with card 2 held up before it once it has asked a question."""

from dialogue_events.events import Behaviour
from nao_bridge.bridge import Bridge
from nao_bridge.motions import load_motions
from nao_bridge.sim.simulator import Simulator
from speech_io.synthesis import Pyttsx3Voice
from speech_io.voice import Manner
from vision_input.cards import draw_card


class CardHolder(Bridge):
    def __init__(self, card):
        motions = load_motions()
        self.card, self.simulator = card, Simulator(motions.postures)
        super().__init__(motions, self.simulator, voice=Pyttsx3Voice(Manner(volume=0)))

    def handle(self, event):
        if isinstance(event, Behaviour) and "Your choices are" in event.text:
            self.simulator.hold_up(self.card, 0.25, 0.8)
        return super().handle(event)


def build(settings):
    settings.data_dir.mkdir(exist_ok=True)
    draw_card("2").savefig(card := settings.data_dir / "card.png", dpi=30)
    return CardHolder(card)
