import CasementTesting
import XCTest

final class XCTestTests: XCTestCase {
    @MainActor func testAWindowWorksUnderXCTest() async throws {
        let count = Model(0)
        let window = try TestWindow(width: 200, height: 100) {
            Button("Count \(count.value)") { Task { count.value += 1 } }
        }
        try window.click("Count 0")
        try await window.wait { window.contains("Count 1") }
        XCTAssertThrowsError(try window.click("Count 0")) { XCTAssert($0.localizedDescription.contains("Count 1")) }
    }
}
