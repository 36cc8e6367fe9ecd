package klondike.engine.state;

/** A {@link Relaxation} applied to one layout: which of its talon cards are exact, reserve and wild. */
public final class RelaxedTalon {
    public int exactPlaces;
    public long exact;
    public long reserve;
    public long wild;

    private final Layout layout;
    private int wildPlaces;

    public RelaxedTalon(Layout layout) {
        this.layout = layout;
    }

    public void relax(Relaxation relaxation) {
        exactPlaces = layout.draw() == 1 ? 0 : layout.start.places & (1 << relaxation.prefix()) - 1;
        exact = layout.cardsAt(exactPlaces);
        reserve = layout.start.talon & ~exact & relaxation.reserve();
        wild = layout.start.talon & ~exact & ~reserve;
        wildPlaces = layout.placesOf(wild);
    }

    /** Turns a state of this game or a stricter one into its <i>image</i>: the same cards as this game sees them. */
    public void project(State state) {
        state.talon &= ~wild;
        state.places &= ~wildPlaces;
        state.offset = layout.offset(state.offset, exactSize(state));
        state.home = withoutWildTops(state.home);
    }

    /** How many exact cards remain. */
    public int exactSize(State state) {
        return Integer.bitCount(state.places & exactPlaces);
    }

    /**
     * Takes back the wild cards that lie on top of foundations and are not safe. They are more use off the foundation,
     * and can go home again at the moment that a card needs them there.
     */
    public long withoutWildTops(long home) {
        long rest = home;
        for (long tops; (tops = CardBits.tops(rest) & wild) != 0 && (tops &= ~CardBits.safe(rest)) != 0; ) {
            rest ^= tops;
        }
        return rest;
    }
}
