import CasementControls
import Testing

private final class Model {
    var name = "first"
}

extension EnvironmentValues {
    @Entry var count: Int = 3
    @Entry var inferred = 2.5
    @Entry var missing: String?
    @Entry var spelledOut: Swift.Optional<Int>
    @Entry package var shared: [String: Int] = ["a=b": 1]
    @Entry fileprivate var model = Model()
    @Entry var `default`: Bool = true
    // swift-format-ignore: IdentifiersMustBeASCII
    @Entry var größe: Int = 7
    @Entry var action: (_ value: Int) -> Int = { value in
        let doubled = value * 2  // A } in a comment.
        return doubled
    }
    @Entry var poem: String = """
        var a = 1
          b
        """

    /// This var has a comment = with traps.
    @available(macOS, introduced: 10.15, message: "a \" var x = 1")
    @Entry  // let it be
    var commented: Int =  // the default
        4  // follows
}

#Preview { Text("One") }

#Preview("Named") {
    @Previewable let count = 1
    return Text("\(count)")
}

@Suite struct EntryTests {
    @Test func defaultsAreThoseWritten() {
        let values = EnvironmentValues()
        #expect(values.count == 3)
        #expect(values.inferred == 2.5)
        #expect(values.shared == ["a=b": 1])
        #expect(values.model.name == "first")
        #expect(values.default)
        #expect(values.größe == 7)
        #expect(values.action(4) == 8)
        #expect(values.poem == "var a = 1\n  b")
        #expect(values.commented == 4)
    }

    @Test func optionalsDefaultToNil() {
        #expect(EnvironmentValues().missing == nil)
        #expect(EnvironmentValues().spelledOut == nil)
    }

    @Test func eachEntryHasItsOwnKey() {
        var values = EnvironmentValues()
        values.count += 1
        values[keyPath: \.missing] = "here"
        #expect(values.count == 4)
        #expect(values.missing == "here")
        #expect(values.größe == 7)
        #expect(EnvironmentValues().count == 3)
    }
}
