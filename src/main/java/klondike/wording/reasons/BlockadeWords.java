package klondike.wording.reasons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import klondike.Card;
import klondike.wording.Words;

/** Tells the two {@link Blockade}s of a card, one cause to a sentence: a paragraph for that card, and one for each card that it waits for. */
final class BlockadeWords {
    /** A fact that the reader is left to check on the board is as much effort as so many sentences. */
    private static final int SKIMMED = 15;

    private static final String SKIPPED = "skipped by every draw";

    /** A reader who wants more can follow the rest on the board. */
    private static final int MOST_PARAGRAPHS = 4;

    /** A reason with more words than this is told in outline. */
    private static final int MOST_WORDS = 90;

    /** The cards that have a paragraph or will get one, and the argument in which each is in the way. */
    private final List<Card> blamed = new ArrayList<>();

    private final List<Blockade> arguments = new ArrayList<>();

    private final List<String> sentences = new ArrayList<>();
    private final Set<String> said = new HashSet<>();
    private final Places places;

    /** The sentences that an outline leaves out: why a card that has taken a place stays there. */
    private final Set<String> asides = new HashSet<>();

    /** The cards that keep the columns from being emptied, and never move. */
    private final List<Card> holders = new ArrayList<>();

    /** The effort of what the sentences leave out. */
    private int unexplained;

    /** The argument that is being told. */
    private Blockade blockade;

    private BlockadeWords(Blockade first) {
        blockade = first;
        places = first.places;
    }

    /** A blockade that does not hold is told as far as it goes, so the card must then be known to be stuck. */
    static Explanation of(Card stuck, Blockade toColumn, Blockade toHome) {
        return new BlockadeWords(toColumn).tell(stuck, toHome);
    }

    private Explanation tell(Card stuck, Blockade toHome) {
        blamed.add(stuck);
        arguments.add(blockade);
        List<String> paragraphs = new ArrayList<>();
        List<String> outline = new ArrayList<>();
        for (int i = 0; i < blamed.size(); i++) {
            Card card = blamed.get(i);
            sentences.clear();
            blockade = arguments.get(i);
            say(card + " in " + places.name(card) + (i == 0 ? " can never move" : " cannot clear the way")
                    + ": it needs " + place(card) + ".");
            whyNotPlaced(card);
            blockade = i == 0 ? toHome : blockade;
            whyNotHome(card);
            if (i < MOST_PARAGRAPHS) {
                paragraphs.add(String.join(" ", sentences));
                sentences.removeAll(asides);
                outline.add(i == 0 ? String.join(" ", sentences) : sentences.get(0));
            }
        }
        if (paragraphs.stream().anyMatch(paragraph -> paragraph.contains(SKIPPED))) {
            paragraphs.add("Too few cards can be played from the stock to bring a skipped one up.");
        }
        List<String> told = String.join(" ", paragraphs).split(" ", -1).length > MOST_WORDS ? outline : paragraphs;
        List<Card> neverMoving = IntStream.range(0, Math.min(blamed.size(), MOST_PARAGRAPHS))
                .filter(i -> i == 0 || arguments.get(i).mustYield.isEmpty())
                .mapToObj(blamed::get)
                .toList();
        // Not Stream.distinct, which in the WebAssembly build forgets the first part of a concatenation.
        Set<Card> named = new LinkedHashSet<>(neverMoving);
        holders.stream()
                .filter(card -> String.join(" ", told).contains(card.toString()))
                .forEach(named::add);
        return new Explanation(List.copyOf(named), told, said.size() + unexplained);
    }

    private Outlook outlook() {
        return blockade.outlook();
    }

    /** Adds a sentence, unless it has been said. */
    private boolean say(String sentence) {
        return said.add(sentence) && sentences.add(sentence);
    }

    private void aside(Runnable telling) {
        int start = sentences.size();
        telling.run();
        asides.addAll(sentences.subList(start, sentences.size()));
    }

    private String place(Card card) {
        return card.rank() == Card.KING ? "an empty column" : Words.list(places.parents(card), "or") + " to lie on";
    }

    private void whyNotPlaced(Card card) {
        Card rival = blockade.crowdedOut.get(card);
        if (outlook().room(card) == 0 && card.rank() == Card.KING) {
            List<Card> holding = places.bases.stream()
                    .map(base -> outlook().isAtHand(base) ? base : blocker(base))
                    .toList();
            say("But no column can be emptied: " + Words.list(holding, "and") + " have nowhere to go.");
            if (blockade.mustYield.isEmpty()) {
                holders.addAll(holding);
            }
            unexplained += SKIMMED;
        } else if (outlook().room(card) == 0) {
            whyNotUncovered(places.parents(card));
        } else if (rival == null) {
            List<Card> missing = missingParents(card);
            if (!missing.isEmpty()) {
                whyNotUncovered(missing);
            }
            unexplained += Explanation.UNEXPLAINED;
            List<Card> others = places.parents(card).stream()
                    .filter(outlook().uncovered::contains)
                    .toList();
            say("No order of play has " + (others.size() == 1 ? others.get(0) : "a place") + " ready in time for "
                    + card + ".");
        } else if (blockade.mustYield.contains(card)) {
            whyRoomForOne(card);
            if (say("That leaves one place, and " + rival + " needs it too, or " + blamed.get(0)
                    + " never gets out.")) {
                Stream.of(rival, card)
                        .filter(other -> !outlook().home.contains(other) && !other.equals(blamed.get(0)))
                        .forEach(other -> aside(() -> whyNotHome(other)));
            }
        } else {
            whyRoomForOne(card);
            squats(rival, "That leaves one place, and " + rival + " has to take it first", card);
        }
    }

    private List<Card> missingParents(Card card) {
        return places.parents(card).stream()
                .filter(parent -> !outlook().uncovered.contains(parent))
                .toList();
    }

    private void squats(Card squatter, String start, Card waiting) {
        Optional<Card> under = Stream.concat(Stream.of(waiting), places.parents(squatter).stream())
                .filter(card ->
                        !places.unknown.contains(card) && places.above(card).contains(squatter))
                .findFirst();
        if (say(start + under.map(card -> ", since it covers " + card + ".").orElse(", to clear the way."))
                && !outlook().home.contains(squatter)) {
            aside(() -> whyNotHome(squatter));
        }
    }

    private void whyRoomForOne(Card card) {
        List<Card> missing = missingParents(card);
        if (card.rank() == Card.KING) {
            say("Only one column can ever be emptied.");
        } else if (missing.isEmpty()) {
            Card parent = places.parents(card).get(0);
            say(Words.list(places.parents(card), "and") + " each need " + place(parent) + ".");
            whyRoomForOne(parent);
        } else {
            whyNotUncovered(missing);
        }
    }

    /** The cards are one parent, or both. */
    private void whyNotUncovered(List<Card> cards) {
        Card first = cards.get(0);
        Card last = cards.get(cards.size() - 1);
        if (!predicate(first, false).equals(predicate(last, false))) {
            cards.forEach(card -> whyNotUncovered(List.of(card)));
        } else if (say(Words.list(cards, "and") + " " + predicate(first, cards.size() > 1) + ".")) {
            cards.forEach(this::followUp);
        }
    }

    /** What keeps a card from lying uncovered in a column. */
    private String predicate(Card card, boolean plural) {
        if (!outlook().isOnTop(card)) {
            return whyNotOnTop(card, plural);
        }
        if (!lacksPlace(card)) {
            return (plural ? "are" : "is") + " never turned up at a time when " + (plural ? "they" : "it")
                    + " could be played";
        }
        Card top = topOfChain(card);
        String run = top.rank() == Card.KING
                ? "a run from a king, in an empty column"
                : "a run down from " + Words.list(places.parents(top), "or");
        return "would need " + (top.equals(card) ? place(card) : run);
    }

    private String whyNotOnTop(Card card, boolean plural) {
        String is = plural ? "are" : "is";
        if (places.isInColumn(card)) {
            return is + " buried under " + Words.list(blockers(card), "or")
                    + (places.unknown.contains(card) ? ", like every unseen card" : "");
        }
        if (places.isHome(card)) {
            return is + " home for good";
        }
        if (places.position.passesLeft().orElse(2) == 1) {
            return is + " covered in the waste by a card that never moves, and there is no further pass";
        }
        return is + " " + SKIPPED;
    }

    /** Goes on from a {@link #predicate} to what it rests on. */
    private void followUp(Card card) {
        if (!outlook().isOnTop(card)) {
            blameBlocker(card);
        } else if (lacksPlace(card)) {
            whyNotPlaced(topOfChain(card));
        } else {
            unexplained += Explanation.UNEXPLAINED;
        }
    }

    private boolean lacksPlace(Card card) {
        return !places.isInColumn(card)
                && outlook().isOnTop(card)
                && (outlook().room(card) == 0 || blockade.crowdedOut.containsKey(card));
    }

    /** If both parents of a card lack a place in their turn, the cause lies further up. */
    private Card topOfChain(Card card) {
        List<Card> parents = places.parents(card);
        boolean goesOn = !parents.isEmpty()
                && outlook().room(parents.get(0)) == 0
                && parents.stream().allMatch(this::lacksPlace);
        return goesOn ? topOfChain(parents.get(0)) : card;
    }

    /** The card that keeps one buried: the lowest of those above it that is ever face up. */
    private Card blocker(Card card) {
        return places.above(card).stream()
                .filter(other -> !outlook().moves.contains(other) && outlook().isAtHand(other))
                .findFirst()
                .orElseThrow();
    }

    /** The cards that may be the one that keeps a card buried. An unknown card may lie in any unknown place. */
    private List<Card> blockers(Card card) {
        if (!places.unknown.contains(card)) {
            return places.isInColumn(card) ? List.of(blocker(card)) : List.of();
        }
        return Card.pack().stream()
                .filter(places.unknown::contains)
                .map(this::blocker)
                .distinct()
                .sorted(Comparator.comparing(places::name))
                .toList();
    }

    private void blameBlocker(Card card) {
        for (Card blocker : blockers(card)) {
            if (!blamed.contains(blocker)) {
                blamed.add(blocker);
                arguments.add(blockade);
            }
        }
    }

    /** Of the cards of its suit that never go home, any whose cause is plain will do. One under a card that is blamed already is best. */
    private void whyNotHome(Card card) {
        List<Card> late = IntStream.rangeClosed(Card.ACE, card.rank())
                .mapToObj(rank -> new Card(rank, card.suit()))
                .filter(other -> (!outlook().home.contains(other) || blockade.covered.containsKey(other))
                        && !(places.unknown.contains(other) && outlook().reachesUnknown()))
                .toList();
        Card cause = late.stream()
                .filter(other -> !outlook().isOnTop(other) && blamed.containsAll(blockers(other)))
                .findFirst()
                .orElse(late.get(0));
        String start = card + " cannot go home" + (cause.equals(card) ? ": it " : " before " + cause + ", which ");
        Card squatter = blockade.covered.get(cause);
        if (!outlook().isOnTop(cause)) {
            say(start + whyNotOnTop(cause, false) + ".");
            blameBlocker(cause);
        } else if (squatter == null) {
            unexplained += Explanation.UNEXPLAINED;
            say(
                    cause.equals(card)
                            ? "No order of play gets the rest of its suit home in time for " + card + "."
                            : start + "is never turned up at a time when it could go.");
        } else if (say(start + "is the only place for " + squatter + ".")) {
            aside(() -> whyNotUncovered(List.of(Places.twin(cause))));
            squats(squatter, squatter + " has to move there first", cause);
        }
    }
}
