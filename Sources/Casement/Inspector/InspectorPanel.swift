/// The inspector's own window, while it is open.
struct InspectorWindow: View {
    let inspector: Inspector

    var body: some View {
        if inspector.isOpen {
            HostedWindow { host in
                inspector.panel = host
                host.onCloseRequest = { [inspector] in inspector.close() }
                host.configure(title: "Inspector")
                return InspectorPanel(inspector: inspector)
            }
            .environment(\.windowOptions.defaultSize, CGSize(width: 520, height: 640))
        }
    }
}

private struct InspectorPanel: View {
    @Bindable var inspector: Inspector

    var body: some View {
        VStack(spacing: 0) {
            HStack(spacing: 16) {
                Toggle(isOn: $inspector.isPicking) { Text(verbatim: "Pick a view") }
                Toggle(isOn: $inspector.flashesRepaints) { Text(verbatim: "Flash repaints") }
                Spacer()
            }
            .padding(12)
            .background(Theme.bar)
            Divider()
            if let report = inspector.report {
                ScrollView { details(of: report).padding().frame(maxWidth: .infinity, alignment: .leading) }
            } else {
                Text(verbatim: "Point at a view in the app, and click to keep it.")
                    .foregroundStyle(.secondary)
                    .frame(maxWidth: .infinity, maxHeight: .infinity)
            }
        }
        .frame(minWidth: 340, minHeight: 200)
        .environment(\.layoutDirection, .leftToRight)
    }

    private func details(of report: Inspector.Report) -> some View {
        VStack(alignment: .leading, spacing: 14) {
            Text(report.explanation.title).font(.title3.bold()).accessibilityIdentifier("chosen")
            ForEach(report.explanation.sections, id: \.heading) { part in
                section(part.heading, names: part.lines) { _, line in Text(line) }
            }
            section("Inside", names: report.ancestors) { index, name in
                link(name) { inspector.chooseAncestor(levels: report.ancestors.count - index) }
                    .padding(.leading, CGFloat(min(index, 16)) * 8)
            }
            section("Contains", names: report.children) { index, name in link(name) { inspector.chooseChild(at: index) }
            }
        }
    }

    @ViewBuilder private func section(
        _ heading: String, names: [String], @ViewBuilder row: @escaping (Int, String) -> some View
    ) -> some View {
        if !names.isEmpty {
            VStack(alignment: .leading, spacing: 3) {
                Text(heading).font(.subheadline.bold()).foregroundStyle(.secondary)
                ForEach(Array(names.enumerated()), id: \.offset) { row($0, $1) }
            }
        }
    }

    private func link(_ name: String, action: @escaping @MainActor () -> Void) -> some View {
        Button(action: action) { Text(name).lineLimit(1).foregroundStyle(Theme.link) }.buttonStyle(.plain)
    }
}
