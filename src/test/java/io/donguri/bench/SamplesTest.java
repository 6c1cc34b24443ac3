package io.donguri.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.bench.Samples.Sample;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class SamplesTest {
    @Test
    void theEarlyFigureIgnoresLaterCalls() {
        Samples samples = of(900, 500, 300, 200, 100, 10, 10, 10, 10, 10, 10, 10);
        assertEquals(250, samples.within(1800, 2).steady());
        assertEquals(200, samples.within(1, 5).steady());
        assertEquals(10, samples.steady());
    }

    @Test
    void oneLuckyCallIsNotSteadySpeedAndOneSlowCallDoesNotEndIt() {
        assertEquals(
                900 + 10 + 300 + 200 + 100 + 11,
                of(900, 10, 300, 200, 100, 11, 50, 10, 10, 10, 10, 10, 10, 10).timeToSteady());
        assertEquals(10, of(10, 10).timeToSteady());
        assertEquals(Double.NaN, of().timeToSteady());
    }

    private static Samples of(double... values) {
        return new Samples(
                DoubleStream.of(values).mapToObj(value -> new Sample(value, "")).toList());
    }
}
