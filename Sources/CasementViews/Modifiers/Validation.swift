extension CGFloat {
    /// This number, or after a diagnostic `fallback` if it is NaN or infinite.
    package func finite(in place: @autoclosure () -> String, else fallback: CGFloat = 0) -> CGFloat {
        Optional(self).finite(in: place()) ?? fallback
    }
}

extension CGFloat? {
    /// This number, or after a diagnostic nil if it is NaN or infinite.
    package func finite(in place: @autoclosure () -> String) -> CGFloat? {
        guard let self, !self.isFinite else { return self }
        Diagnostics.report("\(place()) is \(self), which is not a length; it is ignored")
        return nil
    }
}

extension EdgeInsets {
    package func finite(in place: String) -> EdgeInsets {
        EdgeInsets(
            top: top.finite(in: place), leading: leading.finite(in: place), bottom: bottom.finite(in: place),
            trailing: trailing.finite(in: place))
    }
}
