package klondike.picture;

import java.util.List;
import klondike.Card;

/**
 * What a picture shows. Its cards make a legal position, however the rest are shared between the stock and the waste.
 *
 * @param columns the seven columns, from the left
 * @param foundations the top card of each foundation that has one
 * @param waste the cards of the waste that could be read, with the top one last. More may lie under them.
 * @param showsStock whether a face-down card lies where the stock would be. An empty stock can look the same.
 */
public record TableReading(
        List<SeenColumn> columns, List<SeenCard> foundations, List<SeenCard> waste, boolean showsStock) {
    /** A face-up card. It is doubtful if it was hard to read, or if the rules chose it over what it looked like. */
    public record SeenCard(Card card, boolean isDoubtful) {}

    /** A column: how many cards lie face down, and the face-up ones from the deepest. */
    public record SeenColumn(int faceDown, boolean isCountDoubtful, List<SeenCard> faceUp) {}

    /** The cards of the stock and the waste, without those in {@link #waste}. */
    public int unseenInTalon() {
        return Card.pack().size()
                - waste.size()
                - foundations.stream().mapToInt(top -> top.card.rank()).sum()
                - columns.stream()
                        .mapToInt(column -> column.faceDown + column.faceUp.size())
                        .sum();
    }
}
