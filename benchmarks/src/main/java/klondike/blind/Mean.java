package klondike.blind;

import java.util.Arrays;

/** The mean of some values, and its standard error. */
record Mean(double value, double error) {
    static Mean of(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Mean(mean, Math.sqrt(squares) / values.length);
    }

    void print(String name) {
        System.out.printf("%s: %.2f, with a standard error of %.2f%n", name, value, error);
    }
}
