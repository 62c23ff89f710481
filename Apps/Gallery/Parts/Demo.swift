import SwiftUI

/// An example with a title, a note and the code that matters, in a box that can be resized.
struct Demo<Content: View>: View {
    private let title: LocalizedStringKey
    private let note: LocalizedStringKey
    private let code: String
    private let size: CGSize
    private let content: Content

    init(
        _ title: LocalizedStringKey, note: LocalizedStringKey, code: String, width: CGFloat = 520,
        height: CGFloat = 110, @ViewBuilder content: () -> Content
    ) {
        self.title = title
        self.note = note
        self.code = code
        size = CGSize(width: width, height: height)
        self.content = content()
    }

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(title).font(.title3.weight(.semibold))
            Text(note).foregroundStyle(.secondary).lineSpacing(2)
            Stage(size: size, code: code) { content }.padding(.top, 8)
        }
    }
}

/// A box with a handle at its corner, above a line of code. What overflows the box stays in sight.
struct Stage<Content: View>: View {
    @State var size: CGSize
    let code: String
    @ViewBuilder let content: Content
    @State private var sizeBeforeDrag: CGSize?
    @State private var room: CGFloat = .infinity
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    private var width: CGFloat { min(size.width, room) }

    var body: some View {
        VStack(spacing: 0) {
            ZStack { content }
                .frame(width: width, height: size.height)
                .card()
                .overlay(alignment: .bottomTrailing) { handle.offset(x: 11, y: 11) }
                .frame(minWidth: 0, maxWidth: .infinity)
                .onGeometryChange(for: CGFloat.self, of: \.size.width) { room = $0 }
                .padding(22)
            Divider()
            HStack {
                Text(code).font(.system(size: 11, design: .monospaced))
                Spacer()
                Text(verbatim: "\(Int(width)) × \(Int(size.height))").font(.subheadline.monospacedDigit()).fixedSize()
            }
            .foregroundStyle(.secondary)
            .padding(.horizontal, 14)
            .padding(.vertical, 9)
            .environment(\.layoutDirection, .leftToRight)
        }
        .clipped()
        .background(Palette.recess, in: .rect(cornerRadius: 12))
    }

    private var handle: some View {
        Circle().fill(.white).strokeBorder(Palette.accent, lineWidth: sizeBeforeDrag == nil ? 3 : 5)
            .frame(width: 14, height: 14)
            .padding(6)
            .contentShape(.rect)
            .gesture(
                DragGesture(minimumDistance: 0, coordinateSpace: .global)
                    .onChanged { resize(by: $0.translation) }
                    .onEnded { _ in sizeBeforeDrag = nil })
    }

    /// The box is centred, so it must grow on both sides for its corner to follow the pointer.
    private func resize(by drag: CGSize) {
        let start = sizeBeforeDrag ?? CGSize(width: width, height: size.height)
        sizeBeforeDrag = start
        size.width = max(60, start.width + (direction == .leftToRight ? 2 : -2) * drag.width).rounded()
        size.height = min(max(40, start.height + drag.height), 800).rounded()
    }
}
