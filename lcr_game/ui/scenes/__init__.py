"""The screens, which the app keeps on a stack."""
