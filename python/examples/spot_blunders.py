"""Learns to tell losing moves from winning ones, and is scored on other deals."""

import klondike
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score


def moves(positions: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    labels = klondike.label(klondike.sample(positions, critical=True, seed=seed))
    row, action = np.nonzero(labels.moves >= 0)  # legal, and decided
    seen = klondike.Observation.of(labels.observations[row])
    sizes = [np.count_nonzero(pile, axis=1) for pile in (seen.waste, seen.stock)]
    return np.column_stack([*divmod(action - 1, 8), *sizes]), labels.moves[row, action]


model = RandomForestClassifier(min_samples_leaf=10, random_state=0).fit(*moves(600, seed=0))
features, wins = moves(200, seed=1)
print(f"AUC {roc_auc_score(wins, model.predict_proba(features)[:, 1]):.2f}, where guessing gets 0.50")
