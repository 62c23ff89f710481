import SwiftUI

/// The seven tasks of the 7GUIs benchmark: https://eugenkiss.github.io/7guis/tasks
@main struct SevenGUIsApp: App {
    var body: some Scene {
        Window("7GUIs", id: "main") { TaskBrowser() }.defaultSize(width: 900, height: 560)
    }
}

private enum Exercise: String, CaseIterable, Identifiable {
    case counter = "Counter"
    case temperature = "Temperature"
    case flight = "Flight Booker"
    case timer = "Timer"
    case crud = "CRUD"
    case circles = "Circle Drawer"
    case cells = "Cells"

    var id: Self { self }

    var symbol: String {
        switch self {
        case .counter: "plus.circle"
        case .temperature: "thermometer"
        case .flight: "airplane"
        case .timer: "timer"
        case .crud: "person.2"
        case .circles: "circle"
        case .cells: "tablecells"
        }
    }
}

/// Holds what the user has made in each task, so that it outlasts a visit to another.
struct TaskBrowser: View {
    @State private var exercise: Exercise = .counter
    @State private var directory: Directory = Directory()
    @State private var drawing: Drawing = Drawing()
    @State private var sheet: Spreadsheet = .example

    var body: some View {
        NavigationSplitView {
            List(Exercise.allCases, selection: $exercise) { Label($0.rawValue, systemImage: $0.symbol) }
                .navigationSplitViewColumnWidth(min: 150, ideal: 180)
        } detail: {
            detail.frame(minWidth: 460, maxWidth: .infinity, minHeight: 300, maxHeight: .infinity)
                .navigationTitle(exercise.rawValue)
        }
    }

    @ViewBuilder private var detail: some View {
        switch exercise {
        case .counter: CounterView()
        case .temperature: TemperatureView()
        case .flight: FlightView()
        case .timer: TimerView()
        case .crud: DirectoryView(directory: directory)
        case .circles: DrawingView(drawing: drawing)
        case .cells: CellsView(sheet: sheet)
        }
    }
}

extension View {
    /// Sets a small task on a card.
    func card(width: CGFloat) -> some View {
        frame(width: width).padding(24).background(.quinary, in: RoundedRectangle(cornerRadius: 12))
    }

    /// Outlines a field in red if its text cannot be used.
    func flagged(_ isInvalid: Bool) -> some View {
        overlay {
            if isInvalid {
                let shape = RoundedRectangle(cornerRadius: 6)
                shape.fill(.red.opacity(0.15)).overlay(shape.strokeBorder(.red)).allowsHitTesting(false)
            }
        }
    }
}
