import SwiftUI

struct Person: Identifiable {
    let id: UUID = UUID()
    var name: String
    var surname: String

    var title: String { [surname, name].filter { !$0.isEmpty }.joined(separator: ", ") }
}

/// The people of the CRUD task.
@MainActor @Observable final class Directory {
    private(set) var people: [Person] = [
        Person(name: "Hans", surname: "Emil"), Person(name: "Max", surname: "Mustermann"),
        Person(name: "Roman", surname: "Tisch"),
    ]

    func people(withSurnamePrefix prefix: String) -> [Person] {
        people.filter { $0.surname.lowercased().hasPrefix(prefix.lowercased()) }
    }

    func add(_ person: Person) { people.append(person) }
    func remove(_ id: Person.ID) { people.removeAll { $0.id == id } }

    func update(_ id: Person.ID, to new: Person) {
        guard let index = people.firstIndex(where: { $0.id == id }) else { return }
        (people[index].name, people[index].surname) = (new.name, new.surname)
    }
}

struct DirectoryView: View {
    let directory: Directory
    @State private var prefix: String = ""
    @State private var selection: Person.ID?
    @State private var name: String = ""
    @State private var surname: String = ""

    var body: some View {
        let shown = directory.people(withSurnamePrefix: prefix)
        let selected = shown.first { $0.id == selection }
        let draft = Person(
            name: name.trimmingCharacters(in: .whitespaces), surname: surname.trimmingCharacters(in: .whitespaces))
        HStack(alignment: .top, spacing: 20) {
            VStack(spacing: 10) {
                TextField("Filter by surname", text: $prefix).accessibilityIdentifier("prefix")
                List(shown, selection: $selection) { Text($0.title) }
                    .listStyle(.bordered)
                    .onDeleteCommand { if let selected { directory.remove(selected.id) } }
            }
            VStack(alignment: .trailing, spacing: 16) {
                Form {
                    TextField("Name", text: $name).accessibilityIdentifier("name")
                    TextField("Surname", text: $surname).accessibilityIdentifier("surname")
                }
                HStack {
                    Button("Create") {
                        directory.add(draft)
                        selection = draft.id
                    }
                    .disabled(draft.title.isEmpty)
                    Button("Update") { if let selected { directory.update(selected.id, to: draft) } }
                        .disabled(selected == nil || draft.title.isEmpty)
                    Button("Delete") { if let selected { directory.remove(selected.id) } }.disabled(selected == nil)
                }
            }
            .frame(width: 260)
        }
        .padding(20)
        .onChange(of: selection) { if let selected { (name, surname) = (selected.name, selected.surname) } }
    }
}
