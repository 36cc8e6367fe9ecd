package klondike.format;

import java.util.Optional;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.format.deals.DealReader;
import klondike.format.moves.ParsedLog;
import klondike.format.moves.ParsedLog.Header;
import klondike.format.played.Learnt;
import klondike.format.played.PartialDeal;
import org.jspecify.annotations.Nullable;

/** Finds the deal that a move log starts from, and what its player had seen of it. */
final class LogStart {
    private LogStart() {}

    /** The deal may come from the {@code deal:} header, a board in the log, or the caller. All that give it must agree. */
    static PartialDeal of(ParsedLog log, @Nullable Deal given, Rules played, DealReader deals) {
        Optional<PartialDeal> named = log.header(Header.DEAL).map(header -> header.parse(deals::parseHeader));
        Optional<PartialDeal> shown =
                log.board().isEmpty() ? Optional.empty() : Optional.of(deals.parseBoard(log.board()));
        PartialDeal deal = named.or(() -> shown)
                .or(() -> Optional.ofNullable(given).map(PartialDeal::whole))
                .orElseThrow(() -> new FormatException(Code.NEEDS_DEAL, "the log has no 'deal:' header; give its deal"))
                .withRules(played);
        if (shown.isPresent() && !isSameStart(shown.get(), deal)) {
            throw log.board().get(0).error("the board is not that of the 'deal:' header");
        }
        if (given != null && !isSameStart(PartialDeal.whole(given.withRules(played)), deal)) {
            throw log.header(Header.DEAL)
                    .orElseGet(() -> log.board().get(0))
                    .error("the log is of another deal than the one given with it");
        }
        return withLearnt(deal, log);
    }

    /**
     * The deal of a log names the cards that its moves go on to show, so it is not read as a typed position is. Without a header
     * that says more, a whole deal has not been seen at all, and one with {@code ??} was named as the game showed it.
     */
    private static PartialDeal withLearnt(PartialDeal deal, ParsedLog log) {
        boolean isOnlyABoard =
                log.header(Header.DEAL).isEmpty() && log.firstMoves().isEmpty();
        return log.header(Header.LEARNT)
                .map(header -> header.parse(text -> deal.withLearnt(Learnt.parse(text))))
                .orElseGet(() -> isOnlyABoard ? deal : deal.withLearnt(deal.isWhole() ? Learnt.NONE : Learnt.ALL));
    }

    /** Whether the cards and the passes left are the same. It does not matter how many passes were spent before. */
    private static boolean isSameStart(PartialDeal one, PartialDeal other) {
        return one.unknown().equals(other.unknown()) && start(one.filled()).equals(start(other.filled()));
    }

    private static Position start(Deal deal) {
        return deal.position().withRules(deal.rules());
    }
}
