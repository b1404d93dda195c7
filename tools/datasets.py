"""The tables of `docs/datasets.md`, from the cards."""

from mvclust.data.cards import Card, card_names, get_card
from tools.markdown import table


def cards() -> str:
    rows = [
        (f"`{x.name}`", f"{x.shape.samples:,}", _features(x), x.shape.classes, x.credit)
        for x in map(get_card, card_names())
    ]
    return table(("Name", "Samples", "Features per view", "Classes", "Credit"), rows)


def labels_in_views() -> str:
    marked = [card for card in map(get_card, card_names()) if card.labels_in_views]
    return table(("Card", "How"), [(f"`{card.name}`", card.labels_in_views) for card in marked])


def _features(card: Card) -> str:
    unknown = "yours" if card.needs_own_file else "not checked"
    return ", ".join(map(str, card.shape.features)) or unknown
