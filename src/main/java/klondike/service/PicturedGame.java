package klondike.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import klondike.Pile;
import klondike.format.GameReader;
import klondike.format.text.CardText;
import klondike.picture.TableReading;
import klondike.picture.TableReading.SeenCard;
import klondike.picture.TableReading.SeenColumn;
import klondike.service.options.UserError;
import klondike.service.replies.ReadReply;
import klondike.service.replies.ReadReply.Doubt;
import klondike.service.requests.ReadRequest;
import klondike.wording.Words;

/** Makes a game of what a picture shows. No picture shows how the unseen cards are shared between the stock and the waste. */
final class PicturedGame {
    private PicturedGame() {}

    static ReadReply of(TableReading table, OptionalInt givenStock) {
        int unseen = table.unseenInTalon();
        int stock = givenStock.orElse(table.waste().isEmpty() || table.showsStock() ? unseen : 0);
        requirePossible(table, stock);
        List<Doubt> doubts = doubts(table);
        if (givenStock.isEmpty() && unseen > 0 && !table.waste().isEmpty()) {
            doubts.add(new Doubt(Optional.empty(), Optional.empty()));
        }
        List<String> piles = new ArrayList<>();
        table.columns().forEach(column -> piles.add(pile(column.faceDown(), column.faceUp())));
        piles.add(pile(unseen - stock, table.waste()));
        piles.add(pile(stock, List.of()));
        piles.add(pile(0, table.foundations()));
        // It is read as a typed line is, so the two mean the same game.
        return new ReadReply(
                new GameReader()
                        .withUnknownCards()
                        .resume(String.join(" | ", piles))
                        .played(),
                doubts);
    }

    private static void requirePossible(TableReading table, int stock) {
        int unseen = table.unseenInTalon();
        if (stock > unseen || table.waste().isEmpty() && stock < unseen) {
            throw new UserError(
                    ReadRequest.STOCK,
                    " is " + stock + ", but what was read leaves " + Words.count(unseen, "card") + " for the stock"
                            + (table.waste().isEmpty() ? ", and has no waste" : " and the covered part of the waste"));
        }
    }

    private static String pile(int unseen, List<SeenCard> seen) {
        return "?? ".repeat(unseen)
                + CardText.join(seen.stream().map(SeenCard::card).toList());
    }

    private static List<Doubt> doubts(TableReading table) {
        List<Doubt> doubts = new ArrayList<>();
        for (Pile pile : Pile.COLUMNS) {
            SeenColumn column = table.columns().get(pile.index());
            if (column.isCountDoubtful()) {
                doubts.add(new Doubt(Optional.of(pile), Optional.empty()));
            }
            doubts.addAll(doubts(pile, column.faceUp()));
        }
        doubts.addAll(doubts(Pile.FOUNDATION, table.foundations()));
        doubts.addAll(doubts(Pile.WASTE, table.waste()));
        return doubts;
    }

    private static List<Doubt> doubts(Pile pile, List<SeenCard> cards) {
        return cards.stream()
                .filter(SeenCard::isDoubtful)
                .map(seen -> new Doubt(Optional.of(pile), Optional.of(seen.card())))
                .toList();
    }
}
