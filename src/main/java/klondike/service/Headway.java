package klondike.service;

import java.util.List;

/** Hears how far a review or a reading has come. */
@FunctionalInterface
public interface Headway {
    /**
     * Is called now and then, on one thread at a time.
     *
     * @param share how much is done, from 0 to 1
     * @param chances those that a review has so far; none for a reading
     */
    void report(double share, List<Double> chances);
}
