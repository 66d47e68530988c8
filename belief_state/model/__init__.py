"""The data: values, the belief state, and the domain that describes a dialogue."""
