package org.lifescope.ui.kit;

import java.util.List;

/** A named list of choices, in groups that lines divide, followed by further menus. */
public record Menu(String title, List<List<Choice>> groups, List<Menu> submenus) {}
