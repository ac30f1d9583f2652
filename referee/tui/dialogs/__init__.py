"""Small windows over a screen: menus, forms and the correction preview."""
