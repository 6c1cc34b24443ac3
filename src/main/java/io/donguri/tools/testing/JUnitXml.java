package io.donguri.tools.testing;

import io.donguri.api.DonguriException;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results in the form that build servers read: a suite for each file. */
public final class JUnitXml {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final XMLStreamWriter xml;
    private final Function<DonguriException, String> describer;

    private JUnitXml(XMLStreamWriter xml, Function<DonguriException, String> describer) {
        this.xml = xml;
        this.describer = describer;
    }

    /** The describer gives a failure with its source line and its calls. */
    public static void write(Path file, List<TestResult.OfFile> files, Function<DonguriException, String> describer)
            throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        try (Writer out = Files.newBufferedWriter(file)) {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            new JUnitXml(xml, describer).document(files);
            xml.close();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    private void document(List<TestResult.OfFile> files) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuites", 0);
        totals(files.stream().flatMap(file -> file.results().stream()).toList());
        for (TestResult.OfFile file : files) {
            String name = file.file().toString().replace('\\', '/');
            open("testsuite", 1);
            attribute("name", name);
            totals(file.results());
            for (TestResult result : file.results()) {
                testCase(name, result);
            }
            close(1);
        }
        close(0);
        xml.writeCharacters("\n");
    }

    private void testCase(String file, TestResult result) throws XMLStreamException {
        open("testcase", 2);
        attribute("name", result.name());
        attribute("classname", file);
        attribute("file", file);
        attribute("time", seconds(List.of(result)));
        DonguriException failure = result.failure();
        if (failure != null) {
            open(result.outcome() == TestResult.Outcome.FAILED ? "failure" : "error", 3);
            attribute("message", failure.reason());
            text(describer.apply(failure));
        }
        if (!result.output().isEmpty()) {
            open("system-out", 3);
            text(result.output());
        }
        xml.writeEndElement();
    }

    private void totals(List<TestResult> results) throws XMLStreamException {
        attribute("tests", results.size());
        attribute(
                "failures",
                results.stream()
                        .filter(result -> result.outcome() == TestResult.Outcome.FAILED)
                        .count());
        attribute(
                "errors",
                results.stream()
                        .filter(result -> result.outcome() == TestResult.Outcome.BROKEN)
                        .count());
        attribute("time", seconds(results));
    }

    private static String seconds(List<TestResult> results) {
        return BigDecimal.valueOf(
                        results.stream()
                                .mapToLong(result -> result.time().toMillis())
                                .sum(),
                        3)
                .toPlainString();
    }

    private void open(String element, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private void attribute(String name, Object value) throws XMLStreamException {
        xml.writeAttribute(name, legal(value.toString()));
    }

    private void text(String content) throws XMLStreamException {
        xml.writeCharacters(legal(content));
        xml.writeEndElement();
    }

    /** XML has no way at all to write most control characters. */
    private static String legal(String text) {
        return NOT_XML.matcher(text).replaceAll("\uFFFD");
    }
}
