import SwiftUI

/// Builds its content for whichever of a few values is chosen in a row above it, and animates the change.
struct Choosing<Value, Content: View>: View {
    private let options: KeyValuePairs<String, Value>
    private let content: (Value) -> Content
    @State private var chosen: Int = 0
    @Namespace private var namespace: Namespace.ID

    init(_ options: KeyValuePairs<String, Value>, @ViewBuilder content: @escaping (Value) -> Content) {
        self.options = options
        self.content = content
    }

    var body: some View {
        VStack(spacing: 12) {
            HStack(spacing: 0) { ForEach(options.indices, id: \.self, content: segment) }
                .padding(2)
                .background(Palette.recess, in: .rect(cornerRadius: 8))
            content(options[chosen].value).frame(maxWidth: .infinity, maxHeight: .infinity)
        }
        .padding(14)
    }

    private func segment(_ index: Int) -> some View {
        Text(options[index].key).font(.callout).lineLimit(1)
            .foregroundStyle(index == chosen ? Color.white : .secondary)
            .padding(.horizontal, 11)
            .padding(.vertical, 4)
            .background {
                if index == chosen {
                    RoundedRectangle(cornerRadius: 6).fill(.tint).matchedGeometryEffect(id: 0, in: namespace)
                }
            }
            .contentShape(.rect)
            .onTapGesture { withAnimation(.snappy(duration: 0.35)) { chosen = index } }
    }
}
